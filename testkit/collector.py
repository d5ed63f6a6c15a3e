"""An OTLP/HTTP receiver on loopback. It decodes with the protocol's own protobuf classes."""

from types import SimpleNamespace

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from testkit.listener import Listener


class Collector(Listener):
    @property
    def spans(self):
        exports = list(self.requests)
        sent_as = {(each.method, each.path, each.headers["Content-Type"]) for each in exports}
        assert sent_as <= {("POST", "/v1/traces", "application/x-protobuf")}
        return [
            SimpleNamespace(
                name=span.name,
                kind=Span.SpanKind.Name(span.kind),
                failed=span.status.code == Status.STATUS_CODE_ERROR,
                trace_id=span.trace_id.hex(),
                id=span.span_id,
                parent_id=span.parent_span_id,
                attributes=_plain(span.attributes),
                resource=_plain(source.resource.attributes),
            )
            for export in exports
            for source in ExportTraceServiceRequest.FromString(export.body).resource_spans
            for scope in source.scope_spans
            for span in scope.spans
        ]


def _plain(attributes):
    return {each.key: getattr(each.value, each.value.WhichOneof("value")) for each in attributes}
