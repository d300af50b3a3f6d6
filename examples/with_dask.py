"""Play a match on a dask cluster.

    pip install "dask[distributed]"
    python examples/with_dask.py

For more machines, give `Client` your scheduler's address in place of the local cluster.
Each worker needs fiveup, and the modules of your bots.
"""

from dask.distributed import Client, LocalCluster

from fiveup.arena import play_match
from fiveup.bots import GreedyBot, RandomBot

if __name__ == "__main__":
    bots = [GreedyBot(), RandomBot(seed=1)]
    with (
        LocalCluster(n_workers=2, dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        print(play_match(bots, games=40, seed=1, executor=client.get_executor()))
