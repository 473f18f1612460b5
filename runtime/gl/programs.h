// The renderer's shader and its users', each compiled in the variants that turn out to be needed.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assetrt/renderer.h"
#include "gl/context.h"
#include "gl/shader_text.h"

namespace assetrt::gl {

/// A linked program and the locations of its uniforms.
struct Program {
    ShaderVariant variant;
    GLuint name = 0;
    GLint view = -1;
    GLint to_scene = -1;
    GLint from_target = -1;
    GLint target_size = -1;
    GLint texture_sizes = -1;
    GLint depth_position = -1;
    GLint field = -1;
    bool reads_companions = false;
    std::vector<GLint> user_uniforms;
};

class Programs {
public:
    explicit Programs(const Context& gl) : gl_(gl), shaders_(1) {}
    Programs(const Programs&) = delete;
    Programs& operator=(const Programs&) = delete;
    ~Programs();

    Result<ShaderId> add(std::string_view glsl);
    Result<> set_uniform(ShaderId id, std::string_view name, std::span<const float> values);
    Result<> set_texture(ShaderId id, std::string_view name, Pixels picture, Sampling sampling);

    /// Takes on the shaders of a lost context, with their ids and uniforms. Each is linked when next used.
    void inherit(Programs& lost);

    /// Makes a variant of a shader current, with its user's uniforms set. Valid until the next call.
    Result<const Program*> use(ShaderId id, ShaderVariant variant);

private:
    struct Uniform {
        std::string name;
        int width = 1;  ///< Floats in each element.
        std::vector<float> values;
        bool given = false;  ///< If not, it keeps the value that the GLSL gives it.
    };

    struct Sampler {
        std::string name;
        Pixels picture;  ///< Kept, in case the context is lost.
        Sampling sampling;
        Object texture;  ///< Made when it is first used.
    };

    struct Shader {
        std::string glsl;
        std::vector<Uniform> uniforms;
        std::vector<Sampler> samplers;
        std::vector<Program> programs;
    };

    Result<Shader*> find(ShaderId id);
    Result<> list_uniforms(GLuint program, Shader& shader) const;
    Result<const Program*> find_or_link(Shader& shader, ShaderVariant variant);

    const Context& gl_;
    std::vector<Shader> shaders_;  ///< The renderer's own comes first.
};

}  // namespace assetrt::gl
