# The judge for macOS and Windows. docs/install.md says how to run it.
FROM debian:13-slim AS build
COPY . /judge
RUN /judge/tools/package

FROM debian:13-slim
COPY --from=build /judge/build/judge_*.deb /tmp/
# The package recommends Python and Clang. Add other languages' packages to this line.
RUN apt-get update && apt-get install -y /tmp/judge_*.deb && rm -rf /tmp/*.deb /var/lib/apt/lists/*
ENV JUDGE_CACHE=/cache
WORKDIR /work
ENTRYPOINT ["judge"]
