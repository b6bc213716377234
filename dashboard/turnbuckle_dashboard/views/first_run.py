"""What a newcomer sees, before there is any league."""

from turnbuckle_dashboard.widgets.heading import heading
from turnbuckle_dashboard.widgets.league_choice import league_from_file, league_from_folder, new_leagues


def show() -> None:
    heading("Welcome to Turnbuckle", "It referees your league's matches and keeps its books, all on this computer.")
    new_leagues(first_run=True)
    league_from_folder()
    league_from_file()
