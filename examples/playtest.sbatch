#!/usr/bin/env bash
# One shard of a play-test for each task of a Slurm array (docs/playtesting.md).
#SBATCH --job-name=playtest
#SBATCH --cpus-per-task=8
#SBATCH --time=1:00:00
set -euo pipefail

# Number the array from 1. Its size is the number of shards, unless SHARDS says otherwise.
exec "${GRAPESHOT:-build/release/grapeshot}" playtest "$@" --json --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" >"shard-$SLURM_ARRAY_TASK_ID.json"
