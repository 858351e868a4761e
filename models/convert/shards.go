package convert

import (
	"fmt"
	"os"
	"path/filepath"
)

// shardNames returns the files that the transformers library splits a checkpoint's weights into.
func shardNames(count int) []string {
	if count <= 1 {
		return []string{"model.safetensors"}
	}
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf("model-%05d-of-%05d.safetensors", i+1, count)
	}
	return names
}

// shardsIn reads the number of shards from their names, so that a missing one is noticed. Each
// shard lists its own tensors, which makes the checkpoint's index needless.
func shardsIn(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		var number, count int
		if _, err := fmt.Sscanf(entry.Name(), "model-%5d-of-%5d.safetensors", &number, &count); err == nil {
			return shardNames(count), nil
		}
	}
	return shardNames(1), err
}

// openWeights lists the tensors of every shard in dir. They can be read until closeAll.
func openWeights(dir string) (tensors map[string]stored, closeAll func(), err error) {
	names, err := shardsIn(dir)
	if err != nil {
		return nil, nil, err
	}
	var files []*os.File
	closeAll = func() {
		for _, file := range files {
			file.Close()
		}
	}
	tensors = map[string]stored{}
	for _, name := range names {
		file, err := os.Open(filepath.Join(dir, name))
		if err == nil {
			files = append(files, file)
			err = addShard(tensors, file)
		}
		if err != nil {
			closeAll()
			return nil, nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return tensors, closeAll, nil
}

func addShard(tensors map[string]stored, file *os.File) error {
	stat, err := file.Stat()
	if err != nil {
		return err
	}
	found, err := readHeader(file, stat.Size())
	for name, tensor := range found {
		if _, twice := tensors[name]; twice {
			return fmt.Errorf("the tensor %q is in an earlier shard too", name)
		}
		tensors[name] = tensor
	}
	return err
}
