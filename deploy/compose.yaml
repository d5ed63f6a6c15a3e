# Two nodes behind nginx, on PostgreSQL and an S3 store. docs/operations.md says what goes in deploy/.env.
name: madi

x-s3-key: &s3-key
  AWS_ACCESS_KEY_ID: madi
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?set it in deploy/.env}

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 60s
  env_file: .env
  environment:
    <<: *s3-key
    AWS_ENDPOINT: http://s3:8333
    AWS_ALLOW_HTTP: "true"
    MADI_DATABASE_URL: postgresql://madi:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/madi
    MADI_FILES_URL: s3://madi/files
    MADI_SECRET_KEY: ${MADI_SECRET_KEY:?set it in deploy/.env}
    MADI_PUBLIC_URL: ${MADI_PUBLIC_URL:-http://localhost:8700}
    # Clients reach the nodes only through nginx, which replaces their X-Forwarded-For.
    FORWARDED_ALLOW_IPS: "*"
  depends_on:
    postgres: {condition: service_healthy}
    s3: {condition: service_healthy}

services:
  node1:
    <<: *node
    volumes: [node1:/data]

  node2:
    <<: *node
    volumes: [node2:/data]

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["127.0.0.1:8700:80"]
    volumes: [./nginx.conf:/etc/nginx/conf.d/default.conf:ro]
    # It looks the nodes' addresses up only when it starts.
    depends_on:
      node1: {condition: service_healthy, restart: true}
      node2: {condition: service_healthy, restart: true}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: madi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=madi]
      interval: 2s
      retries: 30

  # The first write makes the bucket. Only the S3 port asks for a key, so the others stay on loopback.
  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.peers=none
      - -master.telemetry=false
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
    environment: *s3-key
    volumes: [s3:/data]
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:8333/healthz"]
      interval: 2s
      retries: 30

volumes:
  node1:
  node2:
  postgres:
  s3:
