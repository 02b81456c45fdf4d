"""The IDL sample: each language decodes the bytes that the other encodes."""

import pytest

from support.tools import BUILD, ROOT

SCHEMA = ROOT / "samples/idl/example.idl"

OCAML = r"""
open Example

let leaf = { label = ""; children = []; shape = Some (Nothing ()) }

let value = {
  levels = [Lowest; None_2; Some_2; Some_3; Maybe];
  keywords = { type_ = Constants.smallest32; end_ = 1l; when_ = Constants.true_;
               receive = Constants.end_; method_ = Constants.tiny; else_ = Constants.smallest };
  upper = { userId = 1l; userId_2 = 2l; user_id = 3l; user_id_2 = 4l };
  lower = { userId = "\000\255" };
  nested = { value = [[]; [{ value = None }; { value = Some None }; { value = Some (Some 7l) }]] };
  tree = { label = "root"; shape = Some (Tree leaf);
           children = [{ leaf with shape = Some (Circle Constants.huge) };
                       { leaf with shape = Some (Some_2 Lowest) }; { leaf with shape = None }] };
}

let refuses bytes = match decode_everything bytes with _ -> false | exception Failure _ -> true

let () =
  assert (Constants.largest = Int64.max_int && Constants.whole = -3.);
  let input = open_in_bin "from_erlang" in
  let bytes = really_input_string input (in_channel_length input) in
  assert (decode_everything bytes = value);
  assert (refuses (bytes ^ "x") && refuses (String.sub bytes 0 (String.length bytes - 1)));
  print_string (encode_everything value)
"""

ERLANG = r"""
-module(check).
-export([value/0]).

value() ->
    9223372036854775807 = example:largest(),
    -3.0 = example:whole(),
    <<"\"café\" \\n *) %"/utf8>> = example:end_(),
    Leaf = #{label => <<>>, children => [], shape => {some, {nothing, #{}}}},
    #{levels => [lowest, 'None', 'Some', some, 'maybe'],
      keywords => #{type => example:smallest32(), 'end' => 1, 'when' => example:true(),
                    'receive' => example:end_(), method => example:tiny(),
                    'else' => example:smallest()},
      upper => #{userId => 1, 'UserId' => 2, user_id => 3, 'user-id' => 4},
      lower => #{userId => <<0, 255>>},
      nested => #{value => [[], [#{value => V} || V <- [none, {some, none}, {some, {some, 7}}]]]},
      tree => #{label => <<"root">>, shape => {some, {tree, Leaf}},
                children => [Leaf#{shape := {some, {circle, example:huge()}}},
                             Leaf#{shape := {some, {'Some', lowest}}}, Leaf#{shape := none}]}}.
"""


@pytest.fixture
def idlc(tool):
    return lambda *arguments, **options: tool(BUILD / "tests/idlc", *arguments, **options)


def test_each_language_reads_the_others_bytes(idlc, write, ocamlc, erlc, erl, tool):
    write("example.ml", idlc(SCHEMA, "ocaml").raw)
    write("example.erl", idlc(SCHEMA, "erlang", "example").raw)
    write("check.ml", OCAML)
    write("check.erl", ERLANG)
    ocamlc("-w", "+a-70", "-warn-error", "+a", "-c", "example.ml")
    ocamlc("example.cmo", "check.ml", "-o", "check")
    erlc("example.erl", "check.erl")

    erl('ok = file:write_file("from_erlang", example:encode_everything(check:value()))')
    write("from_ocaml", tool("./check").raw)
    erl("""{ok, Bytes} = file:read_file("from_ocaml"),
           true = example:decode_everything(Bytes) =:= check:value(),
           [{'EXIT', {malformed, _}} = (catch example:decode_everything(Bad))
            || Bad <- [<<Bytes/binary, 0>>, binary:part(Bytes, 0, byte_size(Bytes) - 1)]]""")


@pytest.mark.parametrize("schema", [
    "struct Empty {}", "enum E { only; } const bool module_info = true;",
    "struct declared { i32 Bytes; i32 out; i32 input; i32 value; } union Wire { declared x; }",
])
def test_other_schemas_compile_without_a_warning(schema, idlc, write, ocamlc, erlc):
    write("small.ml", idlc("-", "ocaml", stdin=schema).raw)
    write("small.erl", idlc("-", "erlang", "small", stdin=schema).raw)
    ocamlc("-w", "+a-70", "-warn-error", "+a", "-c", "small.ml")
    erlc("small.erl")


@pytest.mark.parametrize("schema, message", [
    ("struct Tree { Tre left; }", '1:15: error: unknown type Tre; did you mean "Tree"?'),
    ("enum E { a = 2147483648; }", "1:14: error: expected a number that fits its type"),
    ("enum E { a; b = 0; }", "the number 0 is taken"),
    ("struct S { i32 a; bool a; }", "1:24: error: a is already declared"),
])
def test_bad_schema(schema, message, idlc):
    assert message in idlc("-", "ocaml", stdin=schema, status=1).err
