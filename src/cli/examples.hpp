#pragma once

#include <array>
#include <string_view>

namespace grapeshot::cli {

/// For each command's `--help`. A test runs them in this order, so a file is written before it is read.
constexpr auto examples = std::to_array<std::string_view>({
    "serve --lan",
    "list --json",
    "show treasure-island --set players=3",
    "settings the-ford",
    "export tavern-brawl > mine.toml",
    "generate muskets --seed 7 > battle.toml",
    "validate mine.toml",
    "roster ashore crew.csv",
    "print mine.toml --out handouts.html",
    "play ship-duel --seed 7",
    "play mine.toml --bots regular,random --stop-after 20 --save brawl.json",
    "resume brawl.json --save brawl.json",
    "replay brawl.json --verify",
    "report brawl.json --out brawl.html",
    "odds ashore brawl a=8 b=6 b_bonus=1",
    "playtest the-ford --games 200 --html report.html",
    "playtest the-ford --games 100 --sweep rounds=8,14",
    "playtest the-ford --games 100 --shard 1/2 --json > 1.json",
    "playtest the-ford --games 100 --shard 2/2 --json > 2.json",
    "merge 1.json 2.json",
    "balance the-ford --games 50 --vary rounds=6..9",
    "balance the-ford --games 50",
    "engine < requests.jsonl",
});

}  // namespace grapeshot::cli
