#!/usr/bin/env python3
"""Trains a small agent by self-play, and marks its moves against the solver's proofs.

python3 train_agent.py [GAME [STEPS]]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import duru_mancala as duru

Floats = NDArray[np.floating]

GAMES, UNITS, RATE, EXPLORING = 128, 64, 0.003, 0.3
random = np.random.default_rng(1)


def features(batch: duru.Batch) -> Floats:
    """Each count n as n ones and then zeros, so that near counts look alike."""
    return (batch.observations[..., None] > np.arange(12)).reshape(len(batch), -1) - 0.25


class Agent:
    """A net with one hidden layer, which estimates each action's result for the mover."""

    def __init__(self, batch: duru.Batch) -> None:
        shapes = (features(batch).shape[1], UNITS), (UNITS, batch.legal.shape[1])
        self.layers = [random.normal(0, 0.1, shape) for shape in shapes]
        self.squares = [np.zeros(shape) for shape in shapes]

    def estimate(self, batch: duru.Batch) -> Floats:
        hidden = np.maximum(features(batch) @ self.layers[0], 0)
        return np.where(batch.legal, hidden @ self.layers[1], -np.inf)

    def learn(self, inputs: Floats, actions: NDArray[np.int64], aims: Floats) -> None:
        """One step of RMSprop, on the squared error of the actions taken."""
        hidden = np.maximum(inputs @ self.layers[0], 0)
        outputs = hidden @ self.layers[1]
        errors = (aims[:, None] - outputs) * np.eye(outputs.shape[1])[actions]
        slopes = inputs.T @ (errors @ self.layers[1].T * (hidden > 0)), hidden.T @ errors
        for layer, square, slope in zip(self.layers, self.squares, slopes, strict=True):
            square += 0.01 * (slope**2 - square)
            layer += RATE * slope / np.sqrt(square + 1e-8)


def train(agent: Agent, batch: duru.Batch, steps: int) -> None:
    """Q-learning. What is good for the next mover is bad for this one, unless it moves again."""
    estimates = agent.estimate(batch)
    for _ in range(steps):
        inputs, turns = features(batch), batch.turns
        exploring = random.random(len(batch)) < EXPLORING
        actions = np.where(exploring, batch.random_actions(), estimates.argmax(axis=1))
        rewards, done = batch.step(actions)
        estimates = agent.estimate(batch)
        future = np.where(batch.turns == turns, 1, -1) * estimates.max(axis=1)
        agent.learn(inputs, actions, np.where(done, rewards, future))


def sound_actions(spec: str, batch: duru.Batch) -> NDArray[np.bool_]:
    """Which actions keep each game's proved value."""
    solver, sound = duru.Solver(threads=1), np.zeros_like(batch.legal)
    for row in range(len(batch)):
        game = duru.Game(spec, batch.position(row))
        solution = solver.solve(game, all_moves=True)
        sound[row, list(game.actions)] = [move.value == solution.value for move in solution.moves]
    return sound


def main(spec: str = "kalah:pits=4,seeds=3", steps: str = "5000") -> None:
    exam = duru.Batch(spec, size=1000, seed=2)
    for _ in range(100):  # by now the games are at every stage
        exam.step(exam.random_actions())
    sound = sound_actions(spec, exam)
    critical = (sound != exam.legal).any(axis=1)
    print(f"Of {len(exam)} positions, {critical.sum()} have a move that spoils the proved value.")

    batch = duru.Batch(spec, size=GAMES, seed=1)
    agent = Agent(batch)
    train(agent, batch, int(steps))
    by_chance = sound.sum(axis=1) / exam.legal.sum(axis=1)
    by_agent = sound[np.arange(len(exam)), agent.estimate(exam).argmax(axis=1)]
    print(f"There a random move keeps the value {by_chance[critical].mean():.0%} of the time,")
    print(f"and the agent's move {by_agent[critical].mean():.0%}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
