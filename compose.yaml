# Two nodes behind Caddy, on PostgreSQL and Redis. See "Docker" in docs/hosting.md.
x-node: &node # Built once, so that the nodes run one build, and never fetched.
  image: parlor
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    APP_URL: ${APP_URL:?Set APP_URL in .env}
    AUTH_SECRET: ${AUTH_SECRET:?Set AUTH_SECRET in .env}
    DATABASE_URL: postgresql://parlor:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/parlor
    REDIS_URL: redis://redis
    # Only the proxy has a published port.
    TRUSTED_PROXIES: uniquelocal
    DRAIN_SECONDS: '3'
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    # To Caddy, a slash at the end of the address would mean the home page alone.
    command:
      [sh, -c, 'APP_URL=$${APP_URL%/} exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile']
    environment:
      APP_URL: ${APP_URL:?Set APP_URL in .env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  node1:
    <<: *node
    build: .
    volumes: ['node1:/data']

  node2:
    <<: *node
    volumes: ['node2:/data']

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, because the server that sets the database up answers on its socket too.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parlor]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in it has to outlive a restart.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

volumes:
  certificates:
  node1:
  node2:
  postgres:
