"""The ciphermark site: HTTP API, pages and operator commands."""

from ciphermark_server.cpu_tuning import tune_numpy

tune_numpy()
