"""Settings that all tests share."""

from hypothesis import HealthCheck, settings

# Seeded and untimed, so that a test fails everywhere or nowhere, however busy the machine.
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
# `pytest --hypothesis-profile thorough` hunts with fresh random cases.
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=2000
)
settings.load_profile("quick")
