#!/usr/bin/env bash
# A long solve under Slurm. Submit it again, with any number of nodes, to go on:
#
#     sbatch mpi/solve.sbatch kalah:seeds=6 "$HOME/kalah-6-6.journal"
#
# A rank's threads share its tables and its store, so one rank a node does best. The solve stops
# itself ten minutes before the allocation ends, and prints what is proved so far.
#SBATCH --job-name=duru-solve
#SBATCH --nodes=8
#SBATCH --ntasks-per-node=1
#SBATCH --exclusive
#SBATCH --mem=0
#SBATCH --time=12:00:00
#SBATCH --requeue

mpirun --bind-to none duru-mpi solve "${1:?name the game}" --journal "${2:?name the journal}" \
    --job-nodes 2000000000 --time $((12 * 3600 - 600))
