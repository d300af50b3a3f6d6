import gc
import importlib.util

collect_ignore = ["browser"]  # unless it is named, as it needs the built manual

# The tests make many small objects and few cycles, so collecting often is a tenth of their time.
if hasattr(gc, "set_threshold"):  # PyPy has none
    gc.set_threshold(100_000)

# One of the wheels is tested without it.
if importlib.util.find_spec("hypothesis"):
    from hypothesis import HealthCheck, settings

    settings.register_profile(
        "quick", derandomize=True, database=None, deadline=None, max_examples=100,
        suppress_health_check=list(HealthCheck),
    )  # fmt: skip
    # pytest --hypothesis-profile=deep
    settings.register_profile(
        "deep", settings.get_profile("quick"), derandomize=False, max_examples=2000
    )
    # For a second run of the same tests, under coverage.
    settings.register_profile("brief", settings.get_profile("quick"), max_examples=10)
    settings.load_profile("quick")
