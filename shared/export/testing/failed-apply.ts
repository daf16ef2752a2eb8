const at = (second: number) => `2025-03-01T10:00:${String(second).padStart(2, '0')}.000+0100`;
const PROVIDER = 'provider.terraform-provider-aws_v5.98.0';
const IDS =
  'tf_req_id=11111111-2222-3333-4444-555555555555 tf_rpc=ApplyResourceChange tf_resource_type=aws_instance';

/** A log in which one instance fails on its HTTP call. Each text is put wherever a real log would repeat it. */
export function failedApply({
  key = 'blue',
  error = 'quota exceeded',
  password = 'x',
  token = 'x',
} = {}): string {
  const address = `aws_instance.web[${JSON.stringify(key)}]`;
  const vertex = `vertex ${JSON.stringify(address)}`;
  return `${at(0)} [INFO]  Terraform version: 1.9.8
${at(0)} [INFO]  CLI args: []string{"terraform", "apply", "-var", "db_password=${password}"}
${at(1)} [DEBUG] Starting graph walk: walkApply
${at(1)} [TRACE] vertex "aws_vpc.main": starting visit (*terraform.NodeApplyableResourceInstance)
${at(3)} [TRACE] vertex "aws_vpc.main": visit complete
${at(3)} [TRACE] ${vertex}: starting visit (*terraform.NodeApplyableResourceInstance)
${at(4)} [DEBUG] ${address}: applying the planned Create change
${at(4)} [TRACE] GRPCProvider: ApplyResourceChange
${at(4)} [TRACE] ${PROVIDER}: Received request: ${IDS}
${at(5)} [DEBUG] ${PROVIDER}: HTTP Request Sent: ${IDS} http.method=POST http.url="https://ec2.example.com/?Version=2016&Name=a b" rpc.service=EC2 rpc.method=RunInstances http.request.header.content_type=text/plain http.request.header.authorization="Bearer ${token}"
  http.request.body=
  | name ${key}
${at(6)} [DEBUG] ${PROVIDER}: HTTP Response Received: ${IDS} rpc.service=EC2 rpc.method=RunInstances http.status_code=400 http.response.header.content_type=text/xml
  http.response.body=
  | <Error><Code>Refused</Code><Message>${error}</Message></Error>
${at(7)} [TRACE] ${PROVIDER}: Served request: ${IDS}
${at(7)} [ERROR] ${vertex} error: ${error}
${at(7)} [TRACE] ${vertex}: visit complete, with errors
${at(7)} [TRACE] dag/walk: upstream of "aws_eip.web" errored, so skipping
${at(7)} [TRACE] dag/walk: upstream of "root" errored, so skipping
${at(8)} [TRACE] statemgr.Filesystem: unlocking terraform.tfstate using fcntl flock
${at(8)} [DEBUG] provider: plugin exited
`;
}

export const LINES = {
  args: { first: 2, last: 2 },
  span: { first: 6, last: 18 },
  exchange: { first: 10, last: 15 },
  error: { first: 17, last: 17 },
};

/** Markup, a code fence, terminal escapes and formulas, on one line. */
export const HOSTILE =
  '=HYPERLINK("http://x.invalid") <script>alert(1)</script> <img src=x onerror=alert(2)> ``` | **bold** ' +
  '[link](http://x.invalid) @someone ;=1+1 &amp; \x1b]0;title\x07\x1b[2J\u202e end';
