"""The `simulate` command, which reports how often each computer player finishes first."""

from argparse import Namespace

from acey_qt.cli.choices import chosen_game, chosen_players, chosen_rules
from acey_qt.cli.output import print_json, print_table, progress_bar
from acey_qt.i18n.amounts import percent
from acey_qt.i18n.translation import quoted, tr
from acey_qt.model.deck import new_seed, parse_arrangement
from acey_qt.model.errors import SetupError, naming_option
from acey_qt.model.setup import Setup
from acey_qt.play.simulation import simulate


def run(options: Namespace) -> None:
    game = chosen_game(options)
    seats = "bot:expert, bot:steady" if options.players is None else options.players
    players = chosen_players(seats, game)
    if person := next((player for player in players if player.is_person), None):
        problem = tr(
            "--players: simulate seats only bot:casual, bot:steady and bot:expert, not {name}."
        )
        raise SetupError(problem.format(name=quoted(person.name)))
    with naming_option("--deck"):
        arrangement = parse_arrangement(options.deck or "")
    seed = new_seed() if options.seed is None else options.seed
    setup = Setup(chosen_rules(options, game), tuple(players), seed, arrangement)

    with progress_bar(tr("Playing")) as progress:
        progress(0)
        tally = simulate(setup, options.games, lambda done: progress(done / options.games))
    results = [(p.level, tally.share(i), tally.margin(i)) for i, p in enumerate(players)]
    if options.json:
        shares = [
            {"level": level, "first": round(share, 6), "margin": round(margin, 6)}
            for level, share, margin in results
        ]
        print_json({"games": tally.games, "turns": tally.turns, "players": shares})
        return
    rows = [
        (level, percent(share, 1), f"±{percent(margin, 1)}") for level, share, margin in results
    ]
    print_table([tr("Player"), tr("First"), tr("95% margin")], rows)
    footer = tr("Games: {games:,}. Moves: {turns:,}. To repeat this run, add --seed {seed}.")
    print(footer.format(games=tally.games, turns=tally.turns, seed=seed))
