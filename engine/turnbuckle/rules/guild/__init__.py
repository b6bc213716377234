"""The GWWAR module for Modos: a guild's conflicts, and its hall."""

from turnbuckle.rules.guild.game import Guild

RULES = Guild()
