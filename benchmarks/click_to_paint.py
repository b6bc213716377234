"""Click-to-paint on the Match page, beside a bare Streamlit button: one browser, one configuration, turn about.

python benchmarks/click_to_paint.py [--clicks 60]
"""

import argparse
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from turnbuckle.office import League, new_league
from turnbuckle.office.matches import Booking, Matches

DASHBOARD = Path(__file__).parents[1] / "dashboard"
TARGET = 2
BARE = "bare button"
WARM_UP_CLICKS = 4
# Longer than the guard against double clicks.
PAUSE_MS = 500
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

BARE_APP = """
import streamlit as st
if st.button("Click"):
    st.session_state.clicks = st.session_state.get("clicks", 0) + 1
st.text(st.session_state.get("clicks", 0))
"""

# From the click to the first frame after the page shows its result.
CLICK_AND_TIME = """(button, selector) => new Promise(resolve => {
    const shown = () => document.querySelector(selector)?.outerHTML
    const before = shown(), start = performance.now()
    const observer = new MutationObserver(() => {
        if (!shown() || shown() === before) return
        observer.disconnect()
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
    })
    observer.observe(document.body, {subtree: true, childList: true, characterData: true})
    button.click()
})"""


@contextmanager
def served(app: Path) -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "streamlit", "run", str(app), f"--server.port={port}", "--server.headless=true"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not listening(port):
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def click_bare(page: Page) -> float:
    page.wait_for_timeout(PAUSE_MS)
    return float(page.get_by_role("button", name="Click").evaluate(CLICK_AND_TIME, '[data-testid="stText"]'))


def click_match(page: Page, step: int, pause_ms: float) -> float:
    """Two picks and the click, or the click that answers a reaction. Only the click is timed."""
    for moves in page.locator("fieldset > .tb-offers").all():
        offers = moves.get_by_role("radio")
        offers.nth(step % offers.count()).check()
    page.wait_for_timeout(pause_ms)
    # The next question is drawn after the scoreboard and the commentary, so the time covers all three.
    return float(page.locator(".tb-primary").first.evaluate(CLICK_AND_TIME, '[name="revision"], .tb-verdict'))


class Refereeing:
    """One tab that plays match after match."""

    def __init__(self, page: Page, address: str, league: League) -> None:
        self._page, self._address = page, address
        self._matches, self._roster = Matches(league), list(league.facts.wrestlers)
        self._match_id: str | None = None

    def click(self, step: int, pause_ms: float = PAUSE_MS) -> float:
        if self._match_id is None or self._matches.summary(self._match_id).finished:
            pair = self._roster[step % 6], self._roster[6 + step % 6]
            self._match_id = self._matches.start(Booking(tuple((who,) for who in pair)))
            self._page.goto(f"{self._address}&match={self._match_id}")
        revision = self._matches.view(self._match_id).revision
        self._page.locator(f'[name="revision"][value="{revision}"]').wait_for(state="attached")
        return click_match(self._page, step, pause_ms)


def measure(folder: Path, clicks: int) -> dict[str, list[float]]:
    os.environ["TURNBUCKLE_DATA"] = str(folder / "data")
    league = new_league(demo=True)
    (folder / "bare.py").write_text(BARE_APP)
    shutil.copytree(DASHBOARD / ".streamlit", folder / ".streamlit")
    with served(folder / "bare.py") as bare_url, served(DASHBOARD / "app.py") as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        bare, usual, full = (browser.new_page(viewport={"width": 1440, "height": 1000}) for _ in range(3))
        bare.goto(bare_url)
        clickers: dict[str, Callable[[int], float]] = {
            BARE: lambda _: click_bare(bare),
            "match step": Refereeing(usual, f"{url}/match?menu=shown", league).click,
            "full screen": Refereeing(full, f"{url}/match?menu=hidden", league).click,
        }
        rounds = [{name: click(step) for name, click in clickers.items()} for step in range(WARM_UP_CLICKS + clicks)]
        browser.close()
    return {name: [times[name] for times in rounds[WARM_UP_CLICKS:]] for name in clickers}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=60)
    with tempfile.TemporaryDirectory() as folder:
        measured = measure(Path(folder), max(2, parser.parse_args().clicks))
    for name, times in measured.items():
        median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
        ratio = median / statistics.median(measured[BARE])
        print(f"{name:12} median {median:4.0f} ms, 90th percentile {slow:4.0f} ms, {ratio:.2f}×")
    print(f"target: at most {TARGET}×")


if __name__ == "__main__":
    main()
