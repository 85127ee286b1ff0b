"""The `perfect-play` command."""

import errno
import io
import sys
from collections import UserDict
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click

from generator.console import say
from generator.games.shared.options import FILE, FOLDER, interruptible
from generator.games.shared.printouts import summary
from generator.results.store import Store
from solvers import InputError, read_strategy, replay
from solvers.core.files import inputs
from solvers.games import GAMES

FURTHER = {
    "audit": "generator.games.mastermind.audit:audit",
    "hangman-stats": "generator.games.hangman.command:stats",
    "prove": "generator.cli.prove:prove",
}


class Commands(UserDict[str, Any]):
    """One that is given as "module:name" is imported only when it is used, for a quick start."""

    def __getitem__(self, name: str) -> Any:
        command = self.data[name]
        return resolve_name(command) if isinstance(command, str) else command


def _for_each_game(command: str) -> Commands:
    return Commands({game: f"generator.games.{game}.command:{command}" for game in GAMES})


class PlainErrors(click.Group):
    """Turns every expected failure into one line on standard error and a non-zero exit."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error
        except MemoryError as error:
            raise click.ClickException("out of memory; try a smaller game") from error
        except OSError as error:
            if error.errno == errno.EPIPE:  # As in `table | head`, which click ends quietly.
                raise
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


@click.group(
    cls=PlainErrors,
    commands=Commands(FURTHER),
    context_settings={"show_default": True, "max_content_width": 100},
)
@click.version_option(package_name="perfect-play")
def program() -> None:
    """Strategy guides for guessing games."""
    inputs.clear()
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows cannot hold every alphabet.
        sys.stdout.reconfigure(encoding="utf-8")


@program.command()
@click.option("--out", type=FOLDER, default="site", help="The folder to build the site in.")
@click.option("--catalog", type=FILE, help="The guides to publish, in place of the built-in ones.")
@click.option(
    "--url", metavar="URL", help="Where it will be served, in place of the catalog's url."
)
@click.option("--keep-pages", is_flag=True, help="In a checkout, leave the Markdown in docs/.")
def site(out: Path, catalog: Path | None, url: str | None, keep_pages: bool) -> None:
    """Solve what is not yet solved, and build the website."""
    from generator.build.stages import build_site
    from generator.catalog.identity import folder_url
    from generator.catalog.reader import BUILT_IN

    build_site(catalog or BUILT_IN, out, keep_pages, folder_url("--url", url or ""))
    click.echo(f"Open {out / 'index.html'}")


@program.group(commands=_for_each_game("solve"))
def solve() -> None:
    """Find a strategy and print its figures."""


@program.group(commands=_for_each_game("analyse"))
def analyse() -> None:
    """Price the moves of a position, the best first."""


@program.command()
@click.argument("strategy", type=FILE)
def table(strategy: Path) -> None:
    """Print a strategy file as an indented text table."""
    from generator.render.listings import text_table

    click.echo(text_table(replay(read_strategy(strategy)).root), nl=False)


@program.command()
@click.argument("strategy", type=FILE)
def check(strategy: Path) -> None:
    """Play every secret through a strategy file and print its figures."""
    result = replay(read_strategy(strategy))
    click.echo(summary(result))
    if result.strategy.proven:
        say("The standing is as the file states it: only a new search can confirm a proof.")


@program.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--list", "only_list", is_flag=True, help="Print the names, and search nothing.")
def verify(names: tuple[str, ...], only_list: bool) -> None:
    """Search stored results again, and compare. Any part of a name will do, such as 5x6."""
    from generator.cli.verify import SUFFIX, stored_names, verify_all

    store = Store()
    chosen = stored_names(store, names)
    if only_list:
        click.echo("\n".join(name.removesuffix(SUFFIX) for name in chosen))
    else:
        interruptible(lambda: verify_all(store, chosen))
