# From the repository's root: docker build --file deploy/Dockerfile --tag madi .

FROM node:22-bookworm-slim AS console
WORKDIR /source/console
COPY console/package.json console/package-lock.json console/.npmrc ./
RUN npm ci --no-audit --no-fund
COPY console/ ./
RUN npm run build

FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv && uv venv /opt/madi
WORKDIR /source
# examples/ comes too: the scenarios that ship with Madi are links into it.
COPY . ./
COPY --from=console /source/src/madi/console src/madi/console
RUN uv pip install --python /opt/madi/bin/python --compile-bytecode --no-cache \
    --constraint requirements.lock ".[anthropic,bedrock,google,otel]"

FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install --yes --no-install-recommends bubblewrap curl libgomp1 media-types tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home madi \
    && install --directory --owner madi --group madi --mode 700 /data
COPY --from=build /opt/madi /opt/madi
ENV PATH=/opt/madi/bin:$PATH MADI_DATA_DIR=/data
USER 10001
WORKDIR /home/madi
VOLUME /data
EXPOSE 8700
HEALTHCHECK --interval=10s --start-period=60s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8700/readyz"]
ENTRYPOINT ["tini", "--", "madi"]
CMD ["serve", "--host", "0.0.0.0"]
