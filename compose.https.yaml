# Adds automatic HTTPS to compose.yaml. docs/hosting.md has the command.
services:
  nginx:
    ports: !reset []

  caddy:
    image: caddy:2-alpine
    read_only: true
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    tmpfs: [/config]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    environment:
      WORDTOOLS_PUBLIC_HOST: ${WORDTOOLS_PUBLIC_HOST:?Set it to the site's name}
      WORDTOOLS_CADDY_OPTIONS: ${WORDTOOLS_CADDY_OPTIONS:-}
      WORDTOOLS_NGINX: nginx:8081
    depends_on: [nginx]

volumes:
  certificates:
