FROM node:22-bookworm-slim AS build
WORKDIR /source
# The prisma command, which generates the client, wants OpenSSL.
RUN apt-get update && apt-get install -y --no-install-recommends openssl ca-certificates
COPY . .
RUN npm ci && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
COPY --from=build /source/prisma prisma
RUN ln -s /app/dist/cli/main.js /usr/local/bin/pindeck && install -d -o node -g node /data /backups
ENV NODE_ENV=production PINDECK_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["pindeck", "serve"]
