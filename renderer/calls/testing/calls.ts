export const exchange = (line: number, facts = {}) => ({
  method: 'POST',
  url: 'https://ssm.example/',
  operation: 'SSM/PutParameter',
  status: 200,
  error: null,
  attempt: 1,
  provider: 'aws',
  startMs: line,
  endMs: line + 5,
  line,
  request: { first: line, last: line },
  response: { first: line + 1, last: line + 1 },
  rpc: null,
  span: null,
  confidence: null,
  ...facts,
});

export const rpc = (line: number, facts = {}) => ({
  method: 'ApplyResourceChange',
  resourceType: 'aws_ssm_parameter',
  status: 'ok',
  error: null,
  provider: 'aws',
  startMs: line,
  endMs: line + 50,
  line,
  span: null,
  confidence: null,
  ...facts,
});

export const runWith = (http: object[], rpcs: object[] = []) => ({
  http,
  rpcs,
  spans: [{ address: 'aws_ssm_parameter.db' }],
});
