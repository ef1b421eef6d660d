import os
import sys

import pytest

from ciphermark import __version__
from ciphermark.cli import terminal, values
from ciphermark.cli.commands import suites
from ciphermark.cli.main import main
from testkit.agent import Agent


def test_help_imports_neither_the_commands_nor_their_libraries():
    said = Agent(PYTHONPROFILEIMPORTTIME=1).run("--help")
    imported = {line.rpartition("|")[2].strip() for line in said.stderr.splitlines()}
    assert "ciphermark.cli.main" in imported
    assert not imported & {"rich", "cattrs", "ssl", "ciphermark.measure", "ciphermark.detect"}
    assert "compare" in said.stdout


def test_version(cli):
    assert cli("--version").out == f"ciphermark {__version__}\n"


def test_no_arguments_and_no_terminal_give_the_help_and_wait_for_nobody(cli):
    assert "commands:" in cli(status=2).err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["detcet"], "Did you mean `ciphermark detect`?"),
        (["--frobnicate"], "not a command"),
        (["run"], "required: PATH"),
        (["run", ".", "--suite", "huge"], "'huge' is not one of quick, standard"),
        (["run", ".", "--size", "big"], "not a size"),
        (["run", ".", "--size", "1k"], "--size must be from 1 MiB"),
        (["run", ".", "--rounds", "-1"], "not a whole number"),
        (["run", ".", "--seconds", "nan"], "not a duration"),
        (["run", ".", "--workload", "fast"], "not a workload"),
        (["run", ".", "--server", "ftp://x"], "not a site's address"),
        (["run", ".", ".", "--mode", "luks"], "once for each folder"),
        (["run", *"........."], "at most 8"),
        (["run", ".", "--dry"], "nrecognized arguments"),
        (["compare", "a.json"], "2 to 8 runs"),
        (["compare", "a", "b", "--json", "--format", "csv"], "two outputs"),
        (["upload"], "Name the runs"),
        (["upload", "a.json"], "No site is set"),
        (["detect", ".", "--from", "x"], "not this machine"),
        (["identity"], "required: ACTION"),
    ],
)
def test_a_wrong_call_ends_with_2_and_names_the_cause(cli, arguments, cause):
    said = cli(*arguments, status=2)
    assert cause in said.err
    assert said.out == ""


def test_a_bad_variable_is_named(cli, monkeypatch):
    monkeypatch.setenv("CIPHERMARK_SIZE", "lots")
    assert "CIPHERMARK_SIZE: 'lots' is not a size" in cli("run", ".", status=2).err


def test_an_option_wins_over_its_variable(cli, disk, monkeypatch):
    monkeypatch.setenv("CIPHERMARK_SUITE", "quick")
    monkeypatch.setenv("CIPHERMARK_SIZE", "8M")
    (plan,) = cli("run", disk, "--size", "4M", "--dry-run", "--json").json["plans"]
    assert (plan["suite"]["name"], plan["file_bytes"]) == ("quick", 4 * 2**20)


@pytest.mark.parametrize(
    ("text", "size"),
    [("512", 512), ("16M", 2**24), ("1.5 GiB", 3 * 2**29), ("20GB", 20 * 10**9), ("4k", 4096)],
)
def test_sizes_are_binary_unless_written_as_drives_are_sold(text, size):
    assert values.size(text) == size


def test_a_drive_quoted_for_cmd_keeps_its_backslash():
    assert str(values.path('D:\\Test folder"')).rstrip("\\") == "D:\\Test folder"


def test_a_fault_of_ours_is_one_message_too(monkeypatch, capsys, cli):
    monkeypatch.setattr(suites, "execute", lambda _: 1 / 0)
    assert main(["suites"]) == 1
    said = capsys.readouterr().err
    assert "ZeroDivisionError" in said
    assert "Traceback" not in said


def test_json_keeps_standard_output_to_itself_only_for_its_own_call(cli, capsys):
    cli("suites", "--json")
    terminal.say("Afterwards.")
    assert capsys.readouterr().out == "Afterwards.\n"


@pytest.mark.parametrize("arguments", [["suites"], ["suites", "--json"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with Agent().start(*arguments, stdout=writer) as process:
        os.close(writer)
        assert process.stderr.read() == ""
    assert process.returncode == 1


@pytest.mark.parametrize("command", ["serve", "admin"])
def test_without_the_extra_the_servers_commands_name_the_remedy(command):
    program = (
        "import sys; sys.modules['fastapi'] = sys.modules['sqlalchemy'] = None\n"
        "from ciphermark.cli.main import main; sys.exit(main())"
    )
    agent = Agent([sys.executable, "-c", program])
    arguments = ["--port", "0"] if command == "serve" else ["reports"]
    assert '".[server]"' in agent.run(command, *arguments, status=1).stderr


@pytest.mark.full
def test_the_server_reads_its_own_arguments():
    assert "--database-url" in Agent().run("serve", "--help").stdout


def test_suites_are_listed_with_their_time_and_bytes(cli):
    listed = {suite["name"]: suite for suite in cli("suites", "--json").json["suites"]}
    assert {"quick", "standard", "nvme", "sweep", "files", "apps", "sustained"} <= set(listed)
    assert 0 < listed["quick"]["bytes_written"] <= 20e9
    assert values.duration_text(listed["quick"]["seconds"]) in cli("suites").out
