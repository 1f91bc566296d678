#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image. It needs Ubuntu 22.04 or later.
set -euo pipefail
cd "$(dirname "$0")"

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends \
  openjdk-17-jdk-headless python3 python3-venv gcc g++ libc6-dev make nodejs util-linux

environment='{environment}'
if [ -n "$environment" ]; then
  # The submissions' user must be able to read it, so it lies outside this folder.
  python3 -m venv /opt/parlor-environment
  if [ -f requirements.txt ]; then /opt/parlor-environment/bin/pip install -r requirements.txt; fi
  (cd course && mkdir -p "$(dirname "$environment")" && ln -sfn /opt/parlor-environment "$environment")
fi
