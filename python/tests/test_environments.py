from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import ludolab
from conftest import ROOT

ID = "ludolab/Race-v0"


def episodes(env, count, seed=None):
    """The seat, the reward and the observations of each, always playing the last move."""
    for episode in range(count):
        observation, info = env.reset(seed=seed if episode == 0 else None)
        seen, over = [observation], False
        while not over:
            observation, reward, terminated, truncated, _ = env.step(observation["action_mask"].sum() - 1)
            seen.append(observation)
            over = terminated or truncated
        yield info["seat"], reward, seen


@pytest.mark.parametrize(
    "options",
    [
        {"game": "ludo", "players": 4, "flat": True},
        {"game": "andarraya", "opponents": "weighted"},
        {"game": "ludopy", "opponents": ["random-piece", "safe-stack", "random"]},
        {"game": ROOT / "games" / "ur.ts", "rules": {"pieces": 3}},
    ],
)
def test_gymnasium_accepts_it(options):
    with gymnasium.make(ID, **options) as env:
        check_env(env.unwrapped, skip_render_check=options["game"] != "ludo")
        for _ in range(3):
            observation, _ = env.reset()
            for _ in range(300):
                assert observation in env.observation_space
                observation, _, terminated, _, _ = env.step(env.action_space.sample())
                if terminated:
                    break


def test_its_games_are_those_of_compare_in_each_seat_in_turn():
    def learner(observations):
        return observations["action_mask"].sum(axis=1) - 1

    table = {"players": 3, "rules": {"pawns": 2}}
    ludolab.compare(learner, "safe-stack", games=30, seed=7, out="r", record="games", report=False, **table)
    games = [line.split(",") for line in Path("r/games.csv").read_text().splitlines()[1:]]
    with gymnasium.make(ID, opponents="safe-stack", **table) as env:
        played = list(episodes(env, 30, seed=7))
        assert data_equivalence(list(episodes(env, 2, seed=7)), played[:2])
        assert not data_equivalence(list(episodes(env, 2, seed=8)), played[:2])
    assert [(seat, reward) for seat, reward, _ in played] == [
        (game[5].split("|").index("learner"), game[8] == "learner") for game in games
    ]
    assert {seat for seat, _, _ in played[:3]} == {0, 1, 2}
    assert all(seen["action_mask"].sum() >= 2 for _, _, game in played for seen in game[:-1] if len(game) > 2)


def test_a_vector_restarts_in_the_same_step_and_its_first_game_is_the_single_one():
    envs = gymnasium.make_vec(ID, num_envs=5, rules={"pawns": 2})
    assert isinstance(envs, ludolab.RaceVectorEnv)
    assert envs.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
    with gymnasium.make(ID, rules={"pawns": 2}) as env:
        expected = list(episodes(env, 2, seed=3))
    observations, _ = envs.reset(seed=3)
    for seat, reward, seen in expected:
        for before in seen[:-1]:
            assert observations in envs.observation_space
            assert data_equivalence({name: rows[0] for name, rows in observations.items()}, before)
            assert (envs.action_masks() == observations["action_mask"]).all()
            observations, rewards, terminated, _, info = envs.step(observations["action_mask"].sum(axis=1) - 1)
        assert (terminated[0], rewards[0], info["final_info"]["seat"][0]) == (True, reward, seat)
        assert data_equivalence(info["final_obs"][0], seen[-1])
    envs.close()


def test_a_masked_action_is_played_as_a_legal_one_unless_it_is_strict():
    with gymnasium.make(ID) as env, gymnasium.make(ID, strict=True) as strict:
        observation, _ = env.reset(seed=1)
        strict.reset(seed=1)
        assert observation["action_mask"].tolist() == env.unwrapped.action_masks().tolist() == [1, 1, 0, 0]
        with pytest.raises(ludolab.InputError, match="action 3 is not legal"):
            strict.step(3)
        (loose, *_, info), (exact, *_) = env.step(3), strict.step(1)
        assert info["masked"] and data_equivalence(loose, exact)
        with pytest.raises(ludolab.InputError, match="action 4"):
            env.step(4)
    envs = gymnasium.make_vec(ID, num_envs=2, strict=True)
    envs.reset(seed=1)
    with pytest.raises(ludolab.InputError, match="action 3 is not legal"):
        envs.step([3, 0])
    envs.close()


def test_a_game_that_is_cut_is_truncated_and_one_without_a_choice_takes_one_step():
    with gymnasium.make(ID, max_casts=2, rules={"pawns": 1}) as env:
        env.reset(seed=0)
        assert env.step(0)[1:4] == (0, False, True)
    with gymnasium.make(ID, rules={"pawns": 1}) as env:
        played = list(episodes(env, 40, seed=0))
    assert {len(seen) for _, _, seen in played} == {2}
    # The two games of a deal have the same dice, so one is won from each.
    assert sum(reward for _, reward, _ in played) == 20


def test_it_renders_as_text():
    with gymnasium.make(ID, render_mode="ansi", position="b,3/b,9 1", rules={"pawns": 2}, fixed_seats=True) as env:
        env.reset(seed=1)
        assert "Learner: seat 1\nDice: 6   Actions: 0: b/6, 1: " in env.render()


def test_each_game_in_flight_has_an_opponent_of_its_own():
    Path("loyal.js").write_text(
        """let game; const past = new Set();
        export default { name: 'loyal', create: () => (turn) => {
          if (past.has(turn.game)) throw new Error('asked again about a game that I had left');
          if (turn.game !== game) past.add(game);
          game = turn.game; return 0; } };"""
    )
    envs = gymnasium.make_vec(ID, num_envs=8, opponents="loyal.js", rules={"pawns": 2})
    envs.reset(seed=0)
    assert sum(envs.step(np.zeros(8, int))[2].sum() for _ in range(100)) > 8
    envs.close()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"game": "lodo"}, 'Did you mean "ludo"'),
        ({"opponents": "randon"}, 'Did you mean "random"'),
        ({"play_on": True}, 'Unknown option "playOn"'),
        ({"opponents": len}, "not a function"),
    ],
)
def test_bad_options_are_refused_in_the_engines_words(options, words):
    with pytest.raises(ludolab.InputError, match=words):
        gymnasium.make(ID, **options)


def test_after_an_error_a_reset_goes_on():
    with gymnasium.make(ID, game="andarraya", max_moves=2) as env, pytest.raises(ludolab.InputError, match="max_moves"):
        env.reset(seed=0)
    Path("s.js").write_text("export default { name: 's', create: () => (t) => (t.game === 2 ? null.x : 0) };")
    with gymnasium.make(ID, opponents="s.js") as env:
        with pytest.raises(ludolab.RunError, match=r'"s" threw TypeError.*s\.js:1\nPosition'):
            list(episodes(env, 2, seed=0))
        assert len(list(episodes(env, 1, seed=0))) == 1


def test_stable_baselines_takes_the_single_one_as_it_is():
    from stable_baselines3 import PPO

    with gymnasium.make(ID) as env:
        assert PPO("MultiInputPolicy", env, n_steps=64, n_epochs=1, seed=0).learn(128).num_timesteps == 128
