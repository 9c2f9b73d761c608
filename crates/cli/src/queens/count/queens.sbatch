#!/bin/sh
# Counts n-queens as a Slurm job array, one shard to a task. `bachet queens job-script` prints this.
#
#     sbatch --array=1-K --time=HH:MM:SS [--cpus-per-task=T] queens.sbatch N K DIR [further options]
#
#SBATCH --job-name=bachet-queens
#SBATCH --ntasks=1
#SBATCH --requeue
# A shard that cannot save prints its record, so a requeued task must not empty its log.
#SBATCH --open-mode=append
set -eu
usage="usage: sbatch --array=1-K queens.sbatch N K DIR"
size=${1:?$usage} shards=${2:?$usage} dir=${3:?$usage}
shift 3
shard=${SLURM_ARRAY_TASK_ID:?is not set, so --array was missing or empty and there is no shard to count}

# Without --cpus-per-task, as in an --exclusive job, the task has all the job's cores on the node.
threads=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}

# K is an argument because a second submission covers only part of the array. With exec, Slurm's
# SIGTERM reaches the program, which then saves.
exec "${BACHET:-bachet}" queens count "$size" --shard "$shard/$shards" --out "$dir" \
    --threads "$threads" "$@"
