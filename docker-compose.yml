# docker compose up                                         Postgres and one server, on port 3000
# docker compose --profile several up proxy                 two servers joined by Redis, behind a proxy on that port
# docker compose --profile https up                         one server, behind Caddy with HTTPS
# docker compose --profile https-several up caddy-several   two servers, behind Caddy with HTTPS
#
# On a LAN, set PINDECK_PUBLIC_URL to this machine's address, since a container cannot see it. See docs/setup.md.
# For HTTPS, set PINDECK_DOMAIN to its public name instead. See docs/public-league.md.
name: pindeck

x-settings: &settings
  DATABASE_URL: postgresql://pindeck@postgres/pindeck
  # Apart from the address, in which a / or an @ would have to be escaped.
  PGPASSWORD: ${POSTGRES_PASSWORD:-pindeck}
  PINDECK_BACKUPS: /backups
  PINDECK_BACKUPS_GB: ${PINDECK_BACKUPS_GB:-}
  PINDECK_ADMIN_KEY: ${PINDECK_ADMIN_KEY:-}
  PINDECK_SMTP_URL: ${PINDECK_SMTP_URL:-}
  PINDECK_MAIL_FROM: ${PINDECK_MAIL_FROM:-}
  # Unless it is set: https://DOMAIN, or with no domain http://localhost:PORT.
  PINDECK_PUBLIC_URL: ${PINDECK_PUBLIC_URL:-http${PINDECK_DOMAIN:+s}://${PINDECK_DOMAIN:-localhost:${PORT:-3000}}}
  PINDECK_PROXIES: ${PINDECK_DOMAIN:+1}

# With a domain, only this machine can reach the plain port. Docker would open it past the machine's own firewall.
x-plain-port: &plain-port ["${PINDECK_DOMAIN:+127.0.0.1:}${PORT:-3000}:3000"]

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  networks: [default, private]
  environment: *settings
  volumes: ["${PINDECK_BACKUPS:-backups}:/backups"]
  depends_on:
    postgres: { condition: service_healthy }

x-one-of-several: &one-of-several
  <<: *server
  profiles: [several, https-several]
  environment:
    <<: *settings
    REDIS_URL: redis://redis
    PINDECK_PROXIES: "1"
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-caddy: &caddy
  image: caddy:2
  restart: unless-stopped
  ports: ["80:80", "443:443", "443:443/udp"]
  # The certificate is kept, since only a few are issued for one name in a week.
  volumes: [./docker/Caddyfile:/etc/caddy/Caddyfile:ro, caddy:/data]

services:
  # It publishes no port and is on the private network alone, so its password never reaches the LAN.
  postgres:
    image: postgres:17
    restart: unless-stopped
    networks: [private]
    environment:
      POSTGRES_USER: pindeck
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-pindeck}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pindeck]
      interval: 5s
      retries: 12

  pindeck:
    <<: *server
    ports: *plain-port

  pindeck-a: *one-of-several
  pindeck-b: *one-of-several

  redis:
    image: redis:7
    profiles: [several, https-several]
    restart: unless-stopped
    networks: [private]
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    image: nginx:stable
    profiles: [several]
    restart: unless-stopped
    ports: *plain-port
    volumes: [./docker/nginx.conf:/etc/nginx/nginx.conf:ro]
    depends_on:
      pindeck-a: { condition: service_healthy }
      pindeck-b: { condition: service_healthy }

  caddy:
    <<: *caddy
    profiles: [https]
    environment:
      PINDECK_DOMAIN: ${PINDECK_DOMAIN:-}
      PINDECK_SERVERS: pindeck:3000
    depends_on: [pindeck]

  caddy-several:
    <<: *caddy
    profiles: [https-several]
    environment:
      PINDECK_DOMAIN: ${PINDECK_DOMAIN:-}
      PINDECK_SERVERS: pindeck-a:3000 pindeck-b:3000
    depends_on: [pindeck-a, pindeck-b]

networks:
  private: { internal: true }

volumes:
  postgres:
  backups:
  caddy:
