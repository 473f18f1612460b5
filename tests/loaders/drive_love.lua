-- Runs the LÖVE game in example.lua with a fixed clock and held keys. examples_test.py says how.
local assetrt = require "assetrt"

local found
local find_object = assetrt.Scene.find_object
function assetrt.Scene.find_object(scene, name)
    found = find_object(scene, name)
    return found
end

function love.keyboard.isDown(key) return os.getenv("KEYS"):find(key) ~= nil end

function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end

require "example"

function love.run()
    love.load(love.arg.parseGameArguments(arg))
    local canvas = love.graphics.newCanvas()
    for _ = 1, tonumber(os.getenv("FRAMES")) do
        love.update(1 / 64)
        canvas:renderTo(love.draw)
        collectgarbage()
    end
    local file = assert(io.open(os.getenv("PICTURE"), "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
    if found then print("feet", found:body().max.x, found:body().max.y) end
    return function() return 0 end
end
