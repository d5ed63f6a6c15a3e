"""The signed addresses at which a file is uploaded or downloaded with no credential."""

from dataclasses import dataclass
from datetime import timedelta

from madi.common.links import Links


@dataclass(frozen=True)
class Address:
    purpose: str
    route: str
    lifetime: timedelta

    def of(self, file_id: str, links: Links) -> str:
        token = links.signer.sign(self.purpose, {"file": file_id}, self.lifetime.total_seconds())
        return links.base_url + self.route.format(token=token)

    def file_id(self, token: str, links: Links) -> str:
        return str(links.signer.verify(self.purpose, token)["file"])


UPLOAD = Address("upload address", "/api/v1/uploads/{token}", timedelta(hours=1))
DOWNLOAD = Address("download address", "/api/v1/downloads/{token}", timedelta(days=7))
