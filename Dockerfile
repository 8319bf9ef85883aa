# Any base with Python 3.11+ and its venv module will do.
ARG BASE=python:3.11-slim-bookworm
FROM ${BASE}

ENV PATH=/opt/venv/bin:$PATH PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1
WORKDIR /opt/source
COPY requirements.txt ./
RUN python3 -m venv /opt/venv && pip install -r requirements.txt
COPY . ./
RUN pip install --no-deps . \
    && NUMBA_CACHE_DIR=/opt/kernels python -P -m wordtools.startup \
    && chmod -R a+rX /opt/kernels

ENV HOME=/tmp \
    NUMBA_CACHE_DIR=/opt/kernels \
    WORDTOOLS_ADDRESS=0.0.0.0 \
    WORDTOOLS_PRELOAD=1
WORKDIR /tmp
USER 10001:10001
EXPOSE 5006
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
    CMD ["python", "-I", "/opt/source/deploy/healthcheck.py"]
ENTRYPOINT ["wordtools", "--no-browser"]
