#!/usr/bin/env python3
"""A bot that plays Grapeshot from outside, through `grapeshot engine` (docs/engine.md).

    python3 examples/bot.py tavern-brawl --seed 7 --save game.json

It takes the first seat against the `regular` bot. To make it your own, change `choose`.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

PROGRAM = Path(__file__).resolve().parents[1] / "build/release/grapeshot"


class Engine:
    """The running program. Each line that it is sent gets one line back."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdin and process.stdout
        self.requests, self.replies = process.stdin, process.stdout

    def ask(self, kind: str, **fields: object) -> Json:
        print(json.dumps({"type": kind, **fields}), file=self.requests, flush=True)
        line = self.replies.readline()
        if not line:
            sys.exit("the engine stopped")
        reply: Json = json.loads(line)
        if reply["type"] == "refused":  # Nothing has changed, so a cleverer bot could try something else.
            sys.exit(f"{kind} was refused: {reply['problem']['message']}")
        return reply


def promise(engine: Engine, order: Json) -> float:
    """The best chance that the order's preview gives of something welcome, less the worst of something else."""
    chances = engine.ask("preview", order=order)["preview"]["chances"]
    good: float = max((chance["share"] for chance in chances if chance["welcome"]), default=0)
    bad: float = max((chance["share"] for chance in chances if not chance["welcome"]), default=0)
    return good - bad


def choose(engine: Engine, side: int) -> Json:
    """Does the kind of thing that `regular` would, but by the best odds."""
    # A shortlist of legal orders, with `regular`'s first. `view` and `offers` give enough to make up any other.
    orders: list[Json] = engine.ask("candidates", side=side)["orders"]
    alike = [order for order in orders if order["verb"] == orders[0]["verb"]]
    return max(alike, key=lambda order: promise(engine, order))  # The first wins a tie.


def play(engine: Engine, scenario: str, seed: int, settings: list[str]) -> Json:
    """Plays one game, and returns its last turn."""
    # The bot plays each "person". The other seats are the engine's, which plays them before it replies.
    turn = engine.ask("new_game", scenario=scenario, seed=seed, settings=settings, players=["person"])
    logged = 0
    while "outcome" not in turn:
        turn = engine.ask("order", order=choose(engine, turn["waiting_for"][0]))
        view = engine.ask("view", side=0, since=logged)  # view["scene"] has every figure that the seat can see.
        logged = view["logged"]
        for event in view["events"]:
            print(event["text"])
    return turn


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays one game against the regular bot.")
    parser.add_argument("scenario")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--save", type=Path, metavar="FILE")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    arguments = parser.parse_args()
    if not arguments.program.exists():
        sys.exit(f"there is no {arguments.program}; build it with ./run list")

    command = [arguments.program, "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        engine = Engine(process)
        turn = play(engine, arguments.scenario, arguments.seed, arguments.set)
        if arguments.save:
            arguments.save.write_text(json.dumps(engine.ask("save")["save"]))
    print(f"Digest {turn['digest']}.")


if __name__ == "__main__":
    main()
