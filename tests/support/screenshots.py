"""Pictures of simcord's imitation of Discord, through the system's Chromium."""

import shutil
from unittest.mock import patch

from playwright.async_api import BrowserType


async def screenshot(table, path, viewer=None, width=480, height=1500):
    launch = BrowserType.launch

    async def system_chromium(self, **options):
        return await launch(self, **{**options, "executable_path": shutil.which("chromium")})

    with patch.object(BrowserType, "launch", system_chromium):
        viewers = [viewer or table.alice]
        async with table.env.preview(table.channel, viewers=viewers, width=width, height=height) as preview:
            await preview.screenshot(path)
