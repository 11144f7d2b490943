# One gateway, with its config and data in a volume. See docs/operations.md.
name: clawgate

services:
  gateway:
    build: ..
    image: clawgate
    pull_policy: never
    restart: unless-stopped
    # Reaps what cron jobs leave behind.
    init: true
    # The variables that the config refers to, such as MODEL_KEY.
    env_file:
      - path: .env
        required: false
    # A port that Docker publishes on every address goes around the host's firewall.
    ports:
      - 127.0.0.1:18789:18789
    volumes:
      - state:/home/node/.openclaw
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  state:
