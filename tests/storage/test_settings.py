"""Collections in the settings, with two windows on one folder."""

from tests.storage.tampering import checked, locked, run_sql


def test_neither_window_undoes_the_others_additions_changes_or_deletions(open_store):
    one, other = open_store().settings, open_store().settings
    for name in ("Kept", "Changed", "Deleted"):
        one.put_item("groups", name, 1)
    other.put_item("groups", "Changed", 2)
    other.remove_item("groups", "Deleted")
    one.put_item("groups", "Family", 3)
    other.put_item("groups", "Work", 4)
    one.remove_item("groups", "Deleted")
    expected = {"Kept": 1, "Changed": 2, "Family": 3, "Work": 4}
    assert one.get_items("groups", int) == other.get_items("groups", int) == expected


def test_changes_that_had_to_wait_are_applied_to_what_the_file_then_holds(open_store, path):
    one, other = open_store(), checked(open_store()).settings
    one.settings.put("groups", {"Old": 1, "Stale": 1})
    with locked(path):
        one.settings.put_item("groups", "Family", 2)
        one.settings.remove_item("groups", "Old")
        assert one.settings.get_items("groups", int) == {"Stale": 1, "Family": 2}
    other.put_item("groups", "Work", 3)
    other.remove_item("groups", "Stale")
    one.close()
    assert other.get_items("groups", int) == {"Family": 2, "Work": 3}


def test_an_item_that_cannot_be_read_hides_no_other_and_is_kept(open_store, path):
    (settings := open_store().settings).put("groups", {"Later": "a later version's", "Now": 1})
    settings.put_item("groups", "New", 2)
    assert settings.get_items("groups", int) == {"Now": 1, "New": 2}
    assert "a later version's" in run_sql(path, "SELECT value FROM settings")[0][0]
