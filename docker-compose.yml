x-knook: &knook
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    REDIS_URL: redis://redis:6379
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

volumes:
  games:
