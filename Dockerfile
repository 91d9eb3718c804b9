# Only BuildKit sets BUILDPLATFORM and TARGETARCH. Without it the image is built for this machine.
FROM --platform=${BUILDPLATFORM:-linux} golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH VERSION
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /nightfall ./cmd/sshd \
    && mkdir -p /state/data

FROM scratch
COPY --from=build /nightfall /usr/bin/nightfall
# For getting a certificate.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
# A new volume takes its owner from this directory.
COPY --from=build --chown=65532:65532 /state/ /
USER 65532:65532
ENV PATH=/usr/bin NIGHTFALL_DATA=/data
WORKDIR /data
VOLUME /data
EXPOSE 2222 443
ENTRYPOINT ["nightfall"]
