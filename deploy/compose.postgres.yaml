# Three gateways on one PostgreSQL, behind nginx. See docs/operations.md.
name: clawgate-postgres

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-gateway: &gateway
  <<: *service
  build: ..
  init: true
  env_file: .env
  environment:
    DATABASE_URL: postgres://clawgate:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/clawgate
  # All data is in the database, so the rest of each state folder needs no named volume.
  volumes:
    - ./postgres/openclaw.json:/home/node/.openclaw/openclaw.json:ro
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
  depends_on:
    postgres:
      condition: service_healthy

# nginx looks the gateways' addresses up when it starts, so it restarts when Compose replaces one.
x-upstream: &upstream
  condition: service_healthy
  restart: true

services:
  gateway-1: *gateway
  gateway-2: *gateway
  gateway-3: *gateway

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: clawgate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database listens on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=clawgate]
      interval: 5s
      start_period: 60s

  nginx:
    <<: *service
    image: nginxinc/nginx-unprivileged:stable-alpine
    ports:
      - 127.0.0.1:18789:8080
    volumes:
      - ./postgres/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, http://127.0.0.1:8080/healthz]
      interval: 10s
    depends_on:
      gateway-1: *upstream
      gateway-2: *upstream
      gateway-3: *upstream

volumes:
  database:
