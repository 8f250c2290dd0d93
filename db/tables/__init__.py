"""AURA's tables. Every change here needs a migration in `db/migrations/versions`."""
