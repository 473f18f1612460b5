std = "luajit+love"
-- This stands in for the keyboard and the loop.
files["tests/loaders/drive_love.lua"] = { globals = { "love" } }
files["tests/loaders/lua_test.lua"] = { globals = { "love" } }
