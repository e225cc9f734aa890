FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/nightcall \
 && /opt/nightcall/bin/pip install --no-cache-dir -c /source/requirements/test.txt "/source[postgres]"

FROM python:3.12-slim
COPY --from=build /opt/nightcall /opt/nightcall
RUN useradd --create-home nightcall && install -d -o nightcall /data
USER nightcall
ENV PATH=/opt/nightcall/bin:$PATH NIGHTCALL_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["nightcall"]
CMD ["serve", "--no-browser"]
