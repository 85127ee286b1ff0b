"""What the command line says: results on standard output, all else on standard error."""

import click

from solvers import Replay


def say(message: str) -> None:
    click.echo(message, err=True)


def summary(result: Replay) -> str:
    """The figures of a replayed strategy."""
    strategy = result.strategy
    options = [
        name.replace("_", " ") + ("" if value is True else f" {value}")
        for name, value in strategy.options.items()
    ]
    lines = {
        "Game": strategy.rules.describe(),
        "Method": ", ".join([strategy.method, *options]),
        "Standing": strategy.standing,
        "Opening": result.root.guess,
        "Secrets": result.secrets,
    }
    if result.root.position.lives is None:
        lines["Total guesses"] = result.total
        lines["Average"] = f"{result.average:.4f}"
        lines["At most"] = result.worst
        lines["Won on guess"] = ", ".join(f"{n}: {wins}" for n, wins in result.won_in.items())
    else:
        lines["Won"] = f"{result.wins} of {result.secrets} ({result.wins / result.secrets:.2%})"
        lines["Lost"] = result.losses
    return "\n".join(f"{name + ':':<15}{value}" for name, value in lines.items())
