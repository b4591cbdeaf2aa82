# Put `POSTGRES_PASSWORD=<letters and digits>` in a file named .env, then: docker compose up
services:
  app:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - '127.0.0.1:3000:3000'
    environment:
      DATABASE_URL: postgres://maigadi:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/maigadi
      REDIS_URL: redis://redis
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      # When empty, a key is generated into the app-data volume.
      MASTER_KEY: ${MASTER_KEY:-}
    volumes:
      - app-data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: maigadi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=maigadi']
      interval: 2s
      retries: 30

  # It needs no volume: Postgres holds all pending work, and refills the queues.
  redis:
    image: redis:7
    restart: unless-stopped
    command: ['redis-server', '--maxmemory-policy', 'noeviction', '--save', '']
    healthcheck:
      test: ['CMD', 'redis-cli', 'ping']
      interval: 2s
      retries: 30

volumes:
  app-data:
  postgres-data:
