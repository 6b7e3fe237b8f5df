"""`cathedral learn-costs`."""

from support.folder import FolderCase
from support.program import ROOT

QUICKLY = ("--lessons", "1", "--nodes", "20000")


class LearnCostsTest(FolderCase):
    def test_starts_from_the_built_in_model_and_carries_on_from_its_own(self):
        models = [(ROOT / "data/costs.bin").read_bytes()]
        for _ in range(2):
            self.output("learn-costs", self.file("costs.bin"), *QUICKLY)
            models.append((self.folder / "costs.bin").read_bytes())
        self.assertEqual(len(set(models)), 3)

    def test_leaves_another_file_alone(self):
        message = self.refusal("learn-costs", self.file("notes.txt", "my notes"), *QUICKLY)
        self.assertIn("notes.txt: this is not a whole file of proof costs", message)
        self.assertEqual(self.text_of("notes.txt"), "my notes")
