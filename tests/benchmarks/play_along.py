"""From a tap to the next move on the screen, with the CPU slowed four times."""

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import row, table
from tests.browser.chromium import DRAWN, PHONE, launch, serving

# A position, and the reply to tap.
MOVES = {
    "Mastermind 4x6, in the guide": ("mastermind", "guide=4x6", "B0W1"),
    "Mastermind 5x8, in the guide": ("mastermind", "guide=5x8", "B0W2"),
    "Connections, 8 items, in the guide": ("connections", "lives=5", "wrong"),
    "Connections, 16 items, in the guide": ("connections", "items=16", "wrong"),
    "Hangman, 8 letters, in the guide": ("hangman", "length=8", "Not there"),
    "Mastermind 5x8, second move outside": ("mastermind", "guide=5x8&next=11111", "B0W0"),
    "Mastermind 5x8, third move outside": (
        "mastermind",
        "guide=5x8&turns=12345-B0W2&next=16772",
        "B0W2",
    ),
    "Connections, 8 items, outside": ("connections", "lives=6&picked=ACEG", "wrong"),
    "Connections, 16 items, outside": ("connections", "items=16&picked=ACEG", "wrong"),
    "Hangman, full list, outside": ("hangman", "guide=full&length=8&next=q", "Not there"),
}

TAP = """async (reply) => {
  const board = document.getElementById("game");
  const button = [...board.querySelectorAll("#replies button")]
    .find((each) => each.dataset.key === reply || each.textContent === reply);
  const start = performance.now();
  await new Promise((resolve) => {
    new MutationObserver(() => board.ariaBusy === "false" && resolve())
      .observe(board, { attributes: true });
    button.click();
  });
  board.getBoundingClientRect();
  return performance.now() - start;
}"""


def moves(site):
    table("Move", "Median of 9", "Slowest")
    with sync_playwright() as playwright, serving(site) as host:
        browser = launch(playwright)
        for name, (game, position, reply) in MOVES.items():
            times = sorted(
                _tap(browser, f"{host}{game}/play.html#{position}", reply) for _ in range(9)
            )
            row(name, f"{times[4]:.0f} ms", f"{times[-1]:.0f} ms")


def _tap(browser, address, reply):
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector(DRAWN)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.wait_for_timeout(1500)  # A player reads the move first, and the new tab settles.
        return page.evaluate(TAP, reply)
