# See docs/operating.md, which says how far this has been tested.
FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && rm -r /src \
    && useradd --uid 1000 nekobako \
    && install -d -o nekobako /data
USER nekobako
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["nekobako"]
CMD ["run"]
