x-knook: &knook
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    REDIS_URL: redis://redis:6379
    KNOOK_BACKUP_DIR: /app/backups
    # The port is not published, so only other containers reach it.
    KNOOK_WEB_HOST: 0.0.0.0
  volumes:
    - backups:/app/backups
  depends_on:
    redis:
      condition: service_healthy

services:
  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    restart: unless-stopped
    volumes:
      - games:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      retries: 60

  bot:
    <<: *knook
    command: bot

  worker:
    <<: *knook
    command: worker

  # HTTPS for the touch board: see docs/touch-board.md.
  proxy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      KNOOK_PUBLIC_URL: ${KNOOK_PUBLIC_URL:-}
      KNOOK_UPSTREAMS: worker:${KNOOK_WEB_PORT:-} bot:${KNOOK_WEB_PORT:-}
    command:
      - sh
      - -c
      - |
        export KNOOK_SITE="$$(echo "$${KNOOK_PUBLIC_URL:?set it in .env}" | cut -d/ -f1-3)"
        exec caddy run --config /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  backups:
  certificates:
  games:
