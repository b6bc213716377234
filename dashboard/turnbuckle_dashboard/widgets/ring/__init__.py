"""The parts of the Match page. They draw only what a match's view holds, so they serve every rule set."""
