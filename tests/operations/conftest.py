import pytest

from testkit.s3 import S3


@pytest.fixture(scope="module")
def s3():
    """For one module only, since it takes over the AWS_ variables."""
    with S3() as s3:
        yield s3
