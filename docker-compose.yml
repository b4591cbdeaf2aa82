# Put POSTGRES_PASSWORD and S3_SECRET_ACCESS_KEY, each of 8 or more letters and digits, in a file
# named .env, then: docker compose up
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
      S3_BUCKET: maigadi
      S3_ENDPOINT: http://s3:9000
      # Callers upload straight to the S3 server, so they must be able to reach it here.
      S3_PUBLIC_ENDPOINT: ${S3_PUBLIC_ENDPOINT:-http://localhost:9000}
      S3_ACCESS_KEY_ID: maigadi
      S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?Set S3_SECRET_ACCESS_KEY in .env}
      CLAMD_URL: tcp://clamd:3310
    volumes:
      - app-data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
      s3:
        condition: service_healthy
      # It takes minutes to load its signatures, and only scans need it.
      clamd:
        condition: service_started

  postgres:
    image: postgres:17
    command: >-
      postgres -c shared_buffers=${POSTGRES_SHARED_BUFFERS:-1GB} -c max_wal_size=4GB
      -c wal_buffers=8MB -c backend_flush_after=256kB -c autovacuum_vacuum_cost_limit=50
    restart: unless-stopped
    environment:
      POSTGRES_INITDB_ARGS: --wal-segsize=2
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

  s3:
    image: quay.io/minio/minio:RELEASE.2025-01-20T14-49-07Z
    restart: unless-stopped
    # A folder at the top of the drive is a bucket.
    entrypoint: ['sh', '-c', 'mkdir -p /data/maigadi && exec minio server /data']
    ports:
      - '127.0.0.1:9000:9000'
    environment:
      MINIO_ROOT_USER: maigadi
      MINIO_ROOT_PASSWORD: ${S3_SECRET_ACCESS_KEY:?Set S3_SECRET_ACCESS_KEY in .env}
      MINIO_BROWSER: 'off'
      MINIO_UPDATE: 'off'
    volumes:
      - s3-data:/data
    healthcheck:
      test: ['CMD', 'mc', 'ready', 'local']
      interval: 2s
      retries: 30

  # It downloads its signatures, and keeps them current.
  clamd:
    image: clamav/clamav:1.4
    restart: unless-stopped
    volumes:
      - clamd-signatures:/var/lib/clamav

volumes:
  app-data:
  postgres-data:
  s3-data:
  clamd-signatures:
