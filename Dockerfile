FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build
# Optional dependencies stay: they hold sharp's binaries and onnxruntime. Prisma's command line is
# an optional peer of its client, so it goes only once it is no longer a dev dependency too.
RUN npm pkg delete devDependencies && npm prune --omit=dev --omit=peer
# onnxruntime ships binaries for every platform.
RUN find node_modules/onnxruntime-node/bin -mindepth 3 -maxdepth 3 \
  ! -path "*/linux/$(node -p process.arch)" -exec rm -r {} +

FROM node:24-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
COPY --from=build /app/console/dist console/dist
COPY --from=build /app/prisma/migrations prisma/migrations
RUN install -d -o node -g node -m 700 /data && ln -s /app/bin/maigadi.js /usr/local/bin/maigadi
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["maigadi"]
CMD ["serve"]
