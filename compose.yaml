# The demo site: nginx in front of two replicas. docs/hosting.md has the settings.
x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *locked-down
  build: .
  init: true
  tmpfs: ["/tmp:size=128m"]
  mem_limit: 4g
  environment:
    WORDTOOLS_PUBLIC_HOST: ${WORDTOOLS_PUBLIC_HOST:-localhost:${WORDTOOLS_PORT:-8080},127.0.0.1:${WORDTOOLS_PORT:-8080}}
    WORDTOOLS_PREFIX: ${WORDTOOLS_PREFIX:-}
    WORDTOOLS_JOB_SECONDS: ${WORDTOOLS_JOB_SECONDS:-120}
    WORDTOOLS_LIST_MEGABYTES: ${WORDTOOLS_LIST_MEGABYTES:-}
    WORDTOOLS_WORKERS: ${WORDTOOLS_WORKERS:-}

services:
  replica1: *replica
  replica2: *replica

  nginx:
    <<: *locked-down
    image: nginxinc/nginx-unprivileged:1.28-alpine
    ports: ["${WORDTOOLS_PORT:-8080}:8080"]
    tmpfs: ["/tmp:size=128m", "/etc/nginx/conf.d:mode=1777"]
    volumes: ["./deploy/nginx.conf.template:/etc/nginx/templates/default.conf.template:ro"]
    environment:
      WORDTOOLS_REPLICAS: "server replica1:5006; server replica2:5006;"
      WORDTOOLS_LISTEN: "8080"
      WORDTOOLS_PROXIED_PORT: "8081"
      WORDTOOLS_LISTEN_PROXIED: "8081"
      WORDTOOLS_CACHE: /tmp/cache
      WORDTOOLS_PREFIX: ${WORDTOOLS_PREFIX:-}
    depends_on:
      replica1: &healthy {condition: service_healthy, restart: true}
      replica2: *healthy
    healthcheck:
      test: ["CMD-SHELL", "wget -q -O /dev/null http://127.0.0.1:8080$$WORDTOOLS_PREFIX/liveness"]
      interval: 10s
