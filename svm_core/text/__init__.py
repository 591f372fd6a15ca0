"""Mathematics as text: writing numbers and sentences, and reading typed arithmetic."""
